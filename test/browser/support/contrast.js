/** The channels of `#rgb` or `#rrggbb`, from 0 to 255. */
const channels = (hex) =>
  (hex.length === 4 ? hex.replace(/\w/g, '$&$&') : hex)
    .match(/\w\w/g)
    .map((pair) => parseInt(pair, 16));

function luminance(hex) {
  const [red, green, blue] = channels(hex)
    .map((channel) => channel / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** WCAG's contrast ratio. */
export function contrast(...colours) {
  const [dark, light] = colours.map(luminance).sort((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
}

/** `base` under a wash of `tint`. */
export function mix(base, tint, share) {
  const mixed = channels(base).map((channel, index) =>
    Math.round(channel + share * (channels(tint)[index] - channel)),
  );
  return `#${mixed.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}
