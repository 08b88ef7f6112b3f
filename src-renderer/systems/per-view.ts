/** Works something out once for each part of a view. A scene is made afresh whenever the pointer moves. */
export function perView<View extends object, Part extends object, Made extends object>(
  make: (view: View, part: Part) => Made,
): (view: View, part: Part) => Made {
  const made = new WeakMap<Part, { view: View; result: Made }>();
  return (view, part) => {
    const known = made.get(part);
    if (known?.view === view) return known.result;
    const result = make(view, part);
    made.set(part, { view, result });
    return result;
  };
}
