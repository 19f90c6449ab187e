// Loaded into jsii's Node process by node_process.py. Nothing here alters what is synthesized.
const fs = require("node:fs");
const Module = require("node:module");

// Node ends when Python does. If a signal to their group ended it first, jsii would print a traceback.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
  const ignore = () => process.removeAllListeners(signal).on(signal, () => {});
  ignore();
  setImmediate(ignore); // By then jsii has added its own.
}

// What CDKTF's resolver looks for in text: a token of its own, or a number that may stand for one.
const MAY_HOLD_A_TOKEN = /TfToken\[|Map Token Value|[-|\d.+]e[-|\d.eE+]/;

// The resolver spends several objects on each key and value, though few hold a token. It gets only those.
function skippingPlainData(resolve) {
  const isPlain = (value) => {
    if (typeof value === "string") return !MAY_HOLD_A_TOKEN.test(value);
    if (typeof value === "number") return Number.isSafeInteger(value) && value >= 0;
    return typeof value === "boolean" || value == null;
  };
  return (root, options) => {
    const walk = (value, path) => {
      if (isPlain(value)) return value;
      const isShallow = path.length < 100; // The resolver reports a cycle.
      if (isShallow && Array.isArray(value) && value.every((item) => isPlain(item) || isRecord(item))) {
        return value.map((item, index) => descend(item, path, `${index}`)).filter((item) => item !== undefined);
      }
      if (isShallow && isRecord(value) && Object.keys(value).every(isPlain)) {
        const resolved = {};
        for (const key of Object.keys(value)) {
          const item = descend(value[key], path, key);
          if (item !== undefined) resolved[key] = item;
        }
        return resolved;
      }
      return resolve(value, { ...options, prefix: path });
    };
    const descend = (value, path, key) => (isPlain(value) ? value : walk(value, [...path, key]));
    return walk(root, options.prefix ?? []);
  };
}

const isRecord = (value) => value?.constructor === Object && typeof value.resolve !== "function";

const load = Module._extensions[".js"];
Module._extensions[".js"] = (module, file) => {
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
