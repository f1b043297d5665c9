/** As many as the style sheet has. */
const COLOURS = 6;

/** The attribute that gives an element the colour of the rule in this place. */
export function voiced(place: number | undefined): { "data-voice": number | undefined } {
  return { "data-voice": place === undefined ? undefined : place % COLOURS };
}
