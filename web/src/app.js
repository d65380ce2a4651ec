// The loop of the page: an input goes to the engine, and its reply is drawn and carried out.

import { BoardView } from "samon/board/board.js";
import { byId } from "samon/dom.js";
import { showPanel } from "samon/panel.js";
import { followEdits } from "samon/play-test/courier.js";
import { Desk } from "samon/play-test/desk.js";
import { Settings } from "samon/settings.js";
import { address, putAway, share } from "samon/sharing.js";
import { read, setAside, write } from "samon/storage.js";

/** @import { Engine } from "samon/engine.js" */
/** @import { Effect, Reply, Run, Send, View } from "samon/types.js" */

const AWAY_FROM_THE_GARDEN = "away";

export class App {
  #engine;
  #board;
  /** @type {View | null} */
  #view = null;
  #cancelTick = () => {};
  /** Null on an ordinary page. @type {Desk | null} */
  desk = null;
  settings = new Settings();

  /**
   * @param {Engine} engine
   * @param {string} campaign As JSON.
   */
  constructor(engine, campaign) {
    this.#engine = engine;
    this.#board = new BoardView(engine, this.send, this.run);
    const { key, play_test: delivery } = JSON.parse(campaign);
    this.storageKey = `samon.progress.${key}`;
    if (delivery) {
      this.desk = new Desk(this.send, key, delivery);
    }
    this.#take(engine.start(campaign, read(this.storageKey)));
    this.desk?.catchUp();
    if (delivery === "served") {
      followEdits((edition) => this.#take(engine.takeEdition(edition)));
    }
  }

  /** @type {Send} */
  send = (input) => {
    this.#take(this.#engine.apply(input));
  };

  /** @type {Run} */
  run = (command) => {
    putAway();
    this.send({ command: { command } });
  };

  get showsGarden() {
    return Boolean(this.#view?.garden);
  }

  backToGarden() {
    if (this.#view?.screen !== "garden") {
      this.run({ show: "garden" });
    }
  }

  /** Draws the board again from nothing, after its room or its canvas has changed. */
  refresh() {
    this.#board.forget();
    this.send("tick");
  }

  /** @param {Reply} reply */
  #take({ view, effects }) {
    const hasMoved = whereIs(view) !== whereIs(this.#view);
    const hadLink = Boolean(this.#view?.link);
    this.#view = view;

    showPanel(view, this.run);
    if (view.play_test) {
      this.desk?.show(view.play_test);
    }
    if (view.garden) {
      this.#board.show(view.garden);
    }
    if (hasMoved) {
      scrollTo(0, 0);
    }
    // One entry is added to the history, so that Back leads to the garden and not out of the game.
    if (view.screen !== "garden" && history.state !== AWAY_FROM_THE_GARDEN) {
      history.pushState(AWAY_FROM_THE_GARDEN, "");
    }
    if (hadLink || view.link) {
      this.updateAddress();
    }
    const rake = view.garden?.marks.rake ?? null;
    this.settings.sound.scrape(rake && { ...rake, isTurning: rake.is_turning });
    this.#wakeIn(view.wake_in);
    effects.forEach((effect) => this.#carryOut(effect));
  }

  /** Leaves a fragment on the address only while a reload should bring back what it shows. */
  updateAddress() {
    const hash = this.#view?.link ? `#${this.#view.link}` : "";
    if (location.hash !== hash) {
      history.replaceState(history.state, "", address() + hash);
    }
  }

  /** @param {number | null} seconds */
  #wakeIn(seconds) {
    this.#cancelTick();
    const tick = () => this.send("tick");
    if (seconds === 0) {
      const frame = requestAnimationFrame(tick);
      this.#cancelTick = () => cancelAnimationFrame(frame);
    } else if (seconds !== null) {
      const timer = setTimeout(tick, Math.ceil(1000 * seconds));
      this.#cancelTick = () => clearTimeout(timer);
    }
  }

  /** @param {Effect} effect */
  #carryOut(effect) {
    switch (effect.type) {
      case "sound":
        this.settings.sound.play(effect.name);
        if (effect.name === "refusal") {
          judder();
        }
        break;
      case "save":
        this.#save(effect.progress);
        break;
      case "set_aside":
        setAside(this.storageKey);
        break;
      case "share":
        share(`${effect.text}${address()}#${effect.fragment}`).then((outcome) => {
          if (outcome) {
            this.send({ outcome: { outcome } });
          }
        });
        break;
      case "focus_garden":
        this.#board.focus();
        break;
      default:
        this.desk?.carryOut(effect);
    }
  }

  /**
   * Every change is saved at once, so closing the page can lose nothing.
   * @param {string} progress
   */
  #save(progress) {
    const isSaved = write(this.storageKey, progress);
    const wasSaving = this.#view?.trouble === null;
    if (isSaved !== wasSaving) {
      this.send({ outcome: { outcome: isSaved ? "saved" : "not_saved" } });
    }
  }
}

/**
 * It changes when the player goes to another screen or another garden.
 * @param {View | null} view
 */
function whereIs(view) {
  return `${view?.screen} ${view?.garden?.place}`;
}

/** The monk starts a little at a step that is refused. */
function judder() {
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) {
    const steps = [0, 0.04, -0.04, 0].map((x) => ({ transform: `translateX(${x}px)` }));
    byId("figures").animate(steps, 160);
  }
}
