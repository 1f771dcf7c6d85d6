/** Lets style sheets tell what holds `element`, in browsers without `:has`. Returns its undoing. */
export function markAncestors(element: Element, attribute: `data-${string}`) {
  const marked: Element[] = [];
  for (let up = element.parentElement; up && !up.hasAttribute(attribute); up = up.parentElement) {
    up.setAttribute(attribute, "");
    marked.push(up);
  }
  return () => {
    for (const ancestor of marked) ancestor.removeAttribute(attribute);
  };
}
