// A whole game with no server: the board is made round the first click, and never forces a guess.

import { load } from "noguess";

const SIZE = { width: 9, height: 9, mineCount: 12 };
const SIGNS = { covered: "", flag: "⚑", mine: "●", exploded: "✸", "wrong-flag": "✗" };
const MESSAGES = { OUTCOME_UNFINISHED: "", OUTCOME_WON: "You won.", OUTCOME_LOST: "You lost." };

const loading = load();
/** @type {import("noguess").Game | undefined} */
let game;

/** @type {(id: string) => HTMLElement} */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const squares = Array.from({ length: SIZE.width * SIZE.height }, (_, index) => {
  const cell = { x: index % SIZE.width, y: Math.floor(index / SIZE.width) };
  const button = element("board").appendChild(document.createElement("button"));
  // Hints name cells so.
  button.title = `${String.fromCharCode(65 + cell.x)}${cell.y + 1}`;
  button.onclick = async () => {
    const noguess = await loading;
    game ??= noguess.newGame(noguess.generate({ ...SIZE, start: cell }).board);
    if (button.classList.contains("open")) game.chord(cell);
    else game.open(cell);
    draw();
  };
  button.oncontextmenu = (event) => {
    event.preventDefault();
    game?.flag(cell);
    draw();
  };
  return button;
});

function draw() {
  const faces = game?.faces().flat();
  squares.forEach((button, index) => {
    const face = faces?.[index] ?? "covered";
    button.textContent = typeof face === "number" ? String(face || "") : SIGNS[face];
    button.className = typeof face === "number" ? "open" : "";
    button.ariaLabel = `${button.title}, ${face}`;
  });
  element("counter").textContent = `${game?.minesCounter ?? SIZE.mineCount} mines`;
  element("message").textContent = game ? MESSAGES[game.outcome] : "Click anywhere. Right-click to flag.";
}

element("hint").onclick = async () => {
  const noguess = await loading;
  if (game?.outcome !== "OUTCOME_UNFINISHED") return;
  const { safe, explanation } = noguess.hint({ position: game.position() });
  for (const { x, y } of safe) squares[y * SIZE.width + x].classList.add("safe");
  element("message").textContent = explanation;
};
element("new-game").onclick = () => {
  game = undefined;
  draw();
};
loading.then(draw, (error) => (element("message").textContent = `This browser cannot run the game: ${error}`));
