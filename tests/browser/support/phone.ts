export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true };

/** A tap where the element is now, which goes to whatever lies there when it is made. */
export async function aimAt(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return () => locator.page().touchscreen.tap(x + width / 2, y + height / 2);
}
