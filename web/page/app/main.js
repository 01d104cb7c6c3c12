// Starts the page.
import { guardAgainstDoubleTaps } from "./components/taps.js";
import { notify } from "./dom.js";
import { keepForOffline } from "./offline.js";
import { openAnything } from "./opening.js";
import { redraw, startRouter } from "./router.js";
import { drawShell } from "./shell.js";
import { onSettingsChange } from "./state/settings.js";
import { watchStorage } from "./state/storage.js";
import { word } from "./words.js";

/** Opens what was pasted or dropped, unless a field takes it. @param {Event} event @param {DataTransfer | null} data */
function receive(event, data) {
  const isField = event.target instanceof Element && event.target.closest("input, textarea");
  const [file, text] = [data?.files[0], isField ? "" : data?.getData("text")];
  // A spreadsheet puts both its text and a picture of it on the clipboard.
  const handed = data?.getData("text") ? text : file;
  if (!handed) return;
  event.preventDefault();
  openAnything(handed);
}

document.addEventListener("paste", (event) => receive(event, event.clipboardData));
// A link or some words of the page itself, dragged by accident, must not end the game.
let isOwnDrag = false;
document.addEventListener("dragstart", () => (isOwnDrag = true));
document.addEventListener("dragend", () => (isOwnDrag = false));
document.addEventListener("drop", (event) =>
  isOwnDrag ? event.preventDefault() : receive(event, event.dataTransfer),
);
document.addEventListener("dragover", (event) => event.preventDefault());
guardAgainstDoubleTaps();
onSettingsChange((isFromOtherTab) => {
  drawShell();
  if (isFromOtherTab) redraw();
});
watchStorage((fault) => (fault ? notify("unsaved", word(`storage-${fault}`)) : notify("unsaved")));
drawShell();
await startRouter();
keepForOffline();
