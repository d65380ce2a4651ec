// Which key is which to the game.

/** @import { Keystroke, Send } from "samon/types.js" */

/** @type {Record<string, Keystroke | undefined>} */
const KEYS = {
  arrowup: { arrow: "N" },
  arrowright: { arrow: "E" },
  arrowdown: { arrow: "S" },
  arrowleft: { arrow: "W" },
  backspace: "back",
  r: "restart",
  h: "ask",
  enter: "enter",
};

/** Holding one of these down must not spend the abbot's help, or rush through the gardens. */
const UNREPEATED = ["h", "enter", "m"];

/**
 * @param {object} game
 * @param {Send} game.send
 * @param {() => boolean} game.showsGarden
 * @param {() => void} game.toggleSound
 */
export function listenToKeys({ send, showsGarden, toggleSound }) {
  addEventListener("keydown", (event) => {
    const target = event.target instanceof Element ? event.target : document.body;
    const name = event.key?.toLowerCase();
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (isShortcut || target.matches("#link, #nickname, textarea")) {
      return;
    }
    const isWanted = !event.repeat || !UNREPEATED.includes(name);
    if (name === "m" && isWanted) {
      toggleSound();
    }

    const key = KEYS[name];
    const pressesAButton = key === "enter" && target.matches("button, summary");
    if (!key || !showsGarden() || pressesAButton || target.matches("input")) {
      return;
    }
    event.preventDefault();
    if (isWanted) {
      send({ key: { key } });
    }
  });
}
