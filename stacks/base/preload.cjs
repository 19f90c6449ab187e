// Loaded into jsii's Node process by node_process.py. Nothing here alters what is synthesized.
const fs = require("node:fs");
const Module = require("node:module");
const skippingPlainData = require("./plain_data.cjs");
const runKernelInPlaceOf = require("./without_relay.cjs");

// Node ends when Python does. If a signal to their group ended it first, jsii would print a traceback.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
  const ignore = () => process.removeAllListeners(signal).on(signal, () => {});
  ignore();
  setImmediate(ignore); // By then jsii has added its own.
}

const load = Module._extensions[".js"];
Module._extensions[".js"] = (module, file) => {
  if (/bin[\\/]jsii-runtime\.js$/.test(file) && runKernelInPlaceOf(module)) return;
  const lazyIndex = file.replace(/lib([\\/])index\.js$/, "lib$1lazy-index.js");
  if (lazyIndex !== file && fs.existsSync(lazyIndex)) {
    // A provider's index loads hundreds of resources. It ships this one too, which loads them on use.
    module.exports = require(lazyIndex);
  } else if (/cdktf.*[\\/]tokens[\\/]private[\\/]stack-trace\.js$/.test(file)) {
    // CDKTF keeps a stack trace for every token, and from Python they show nothing but jsii.
    module.exports = { captureStackTrace: () => [] };
  } else if (/cdktf[\\/]node_modules[\\/]archiver[\\/]index\.js$/.test(file)) {
    // A third of CDKTF's loading time, for zipped assets alone.
    module.exports = (...options) => {
      load(module, file);
      return module.exports(...options);
    };
  } else {
    load(module, file);
    if (/cdktf.*[\\/]tokens[\\/]private[\\/]resolve\.js$/.test(file)) {
      module.exports.resolve = skippingPlainData(module.exports.resolve);
    }
  }
};
