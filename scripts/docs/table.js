export const code = (text) => `\`${text}\``;

const row = (cells) =>
  `| ${cells.map((cell) => cell.replaceAll('|', '\\|').replaceAll('\n', ' ')).join(' | ')} |`;

export const table = (headings, rows) =>
  [headings, headings.map(() => '---'), ...rows].map(row).join('\n');
