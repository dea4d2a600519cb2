/** What the language and the runtime ask of any object, to find out what kind it is. */
const PROBES = ['then', 'toJSON', 'args'];

const isPlain = (value) =>
  typeof value === 'object' &&
  value !== null &&
  (Array.isArray(value) || Object.getPrototypeOf(value)?.constructor.name === 'Object');

/** Wraps a template's model, so that reading a field which it lacks throws, however deep. */
export function strictModel(value) {
  if (!isPlain(value)) return value;
  // A copy, because a proxy may not wrap the fields of a frozen object.
  return new Proxy(Array.isArray(value) ? [...value] : { ...value }, {
    get(target, key) {
      if (typeof key === 'string' && target[key] === undefined && !PROBES.includes(key))
        throw new Error(`The model has no field "${key}"`);
      return strictModel(target[key]);
    },
  });
}
