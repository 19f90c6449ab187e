// jsii starts one Node process only to relay messages to a second, its kernel. This runs the kernel in the first.
const fs = require("node:fs");
const path = require("node:path");
const { Writable } = require("node:stream");

// Any other release keeps its relay. A test fails when the locked jsii is no longer this one.
const TRIED_JSII = '"name":"@jsii/runtime","version":"1.144.';
const TRIED_NODES = ["20", "22"];
const RELAYED = "readFD:3,writeFD:3";
// The kernel builds this assertion's message for every value that it converts, which takes a tenth of its time.
const EAGER_MESSAGE = /(expected type information), got \$\{[^{}]*\}/;

// False where the relay stays.
module.exports = function runKernelInPlaceOf(relay) {
  const file = path.resolve(relay.filename, "../../lib/program.js");
  if (!TRIED_NODES.includes(process.versions.node.split(".")[0]) || !fs.existsSync(file)) return false;
  const kernel = fs.readFileSync(file, "utf8");
  if (!kernel.includes(TRIED_JSII) || !kernel.includes(RELAYED)) return false;
  for (const name of ["stdout", "stderr"]) {
    Object.defineProperty(process, name, { value: framed(name) });
  }
  // NODE_OPTIONS has it, but the kernel looks here. Without it, it would link each file of each package.
  process.execArgv.push("--preserve-symlinks");
  relay._compile(kernel.replace(RELAYED, "readFD:0,writeFD:1").replace(EAGER_MESSAGE, "$1"), file);
  return true;
};

// Standard output now carries the kernel's answers. Python takes all that is printed from standard error.
function framed(name) {
  return new Writable({
    write(chunk, _encoding, done) {
      fs.writeFileSync(2, `${JSON.stringify({ [name]: chunk.toString("base64") })}\n`);
      done();
    },
  });
}
