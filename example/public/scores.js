const table = document.querySelector('#scores');
const nobody = document.querySelector('#nobody');

const asTime = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;

/** With no `scores` it shows nothing. Names come from other people, so they are set as text. */
export function showScores(scores, ownName) {
  const [body] = table.tBodies;
  body.replaceChildren();
  for (const { rank, player, seconds, undos, hints, moveCount } of scores ?? []) {
    const row = body.insertRow();
    if (player === ownName) row.setAttribute('aria-current', 'true');
    for (const value of [rank, player, asTime(seconds), undos, hints, moveCount]) {
      row.insertCell().textContent = value;
    }
  }
  table.hidden = !scores?.length;
  nobody.hidden = scores?.length !== 0;
}
