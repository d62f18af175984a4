const { userAgent } = navigator;
const browser = ['Firefox', 'Chrome'].find((name) => userAgent.includes(`${name}/`)) ?? 'WebKit';

/** What a test may need of the driver, and the browsers whose drivers can do it. */
const ABILITIES = {
  /** DevTools commands: touch, pen, forced colours, the accessibility tree, garbage collection. */
  devtools: ['Chrome'],
  /** `emulateMedia`. */
  media: ['Chrome'],
  /** `setViewport`. WebKit's window cannot be as narrow as a phone. */
  viewport: ['Chrome', 'Firefox'],
  /** `sendMouse` with the right button. WebKit's driver never lets it go. */
  rightButton: ['Chrome', 'Firefox'],
  /** `sendKeys` with `down` and `up`. */
  heldKeys: ['Chrome', 'Firefox', 'WebKit'],
};

export function can(ability) {
  if (!ABILITIES[ability]) throw new RangeError(`There is no ability called ${ability}.`);
  return ABILITIES[ability].includes(browser);
}

/** A test that needs an ability, or a list of them. Where one is lacking, it is skipped by name. */
export function itWith(ability, title, test) {
  const lacking = [ability].flat().filter((needed) => !can(needed));
  if (lacking.length) it.skip(`${title} (the ${browser} driver lacks: ${lacking.join(', ')})`);
  else it(title, test);
}
