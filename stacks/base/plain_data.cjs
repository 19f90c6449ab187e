// CDKTF's resolver spends several objects on each key and value, though few hold a token. This hands it only those.

// A token, the stand-in for a map of them, or what could be a number that encodes one.
const MAY_HOLD_A_TOKEN = /TfToken\[|Map Token Value|[-|\d.+]e[-|\d.eE+]/;
// Anything deeper may be a cycle, which the resolver reports.
const DEEPEST = 100;

function isPlain(value) {
  if (typeof value === "string") return !MAY_HOLD_A_TOKEN.test(value);
  if (typeof value === "number") return Number.isSafeInteger(value) && value >= 0;
  return typeof value === "boolean" || value == null;
}

const isRecord = (value) => value?.constructor === Object && typeof value.resolve !== "function";

module.exports = function skippingPlainData(resolve) {
  function walk(value, options, prefix) {
    const inner = (item, key) => (isPlain(item) ? item : walk(item, options, [...prefix, `${key}`]));
    if (prefix.length < DEEPEST) {
      if (Array.isArray(value) && value.every((item) => isPlain(item) || isRecord(item))) {
        return value.map(inner).filter((item) => item !== undefined);
      }
      if (isRecord(value) && Object.keys(value).every(isPlain)) {
        const resolved = {};
        for (const key of Object.keys(value)) {
          const item = inner(value[key], key);
          if (item !== undefined) resolved[key] = item;
        }
        return resolved;
      }
    }
    return resolve(value, { ...options, prefix });
  }
  return (value, options) => walk(value, options, options.prefix ?? []);
};
