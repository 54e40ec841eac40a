/** Works out the answer once for each object, which must therefore never be changed. */
export function remembered<From extends object, To>(find: (from: From) => To): (from: From) => To {
  const found = new WeakMap<From, To>();
  return (from) => {
    if (!found.has(from)) found.set(from, find(from));
    return found.get(from)!;
  };
}
