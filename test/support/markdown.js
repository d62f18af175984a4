/** The fenced code blocks of one language in a page of the manual. */
export const codeBlocks = (markdown, language) =>
  [...markdown.matchAll(/^```(\w+)\n(.*?)^```/gms)]
    .filter((match) => match[1] === language)
    .map((match) => match[2]);
