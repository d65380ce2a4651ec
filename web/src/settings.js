// The speaker and the panel under the chevron. These belong to the device, and so to every campaign.

import { byId } from "samon/dom.js";
import { Sound, canVibrate } from "samon/sound/sound.js";
import { read, write } from "samon/storage.js";

const KEY = "samon.settings";
const NOTICE_MILLISECONDS = 5000;

const DEFAULTS = {
  version: 1,
  isOn: true,
  volume: 60,
  hasHaptics: true,
  isAlwaysDark: false,
  wasToldOfSound: false,
};

/** @param {string} id */
function input(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/** The saved settings, with the default in place of anything that is missing or of the wrong type. */
function load() {
  /** @type {Record<string, unknown>} */
  const settings = { ...DEFAULTS };
  try {
    for (const [name, value] of Object.entries(JSON.parse(read(KEY) ?? "{}"))) {
      if (typeof value === typeof settings[name]) {
        settings[name] = value;
      }
    }
  } catch {
    // Damaged settings are not worth a message.
  }
  return /** @type {typeof DEFAULTS} */ (settings);
}

export class Settings {
  #values = load();
  #systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  sound = new Sound(this.#values, () => this.#soundChanged());

  constructor() {
    byId("speaker").addEventListener("click", () => this.toggleSound());
    input("sound-switch").addEventListener("change", () => this.toggleSound());
    input("volume").addEventListener("input", () => {
      this.#change({ volume: input("volume").valueAsNumber });
    });
    input("haptics").addEventListener("change", () => {
      this.#change({ hasHaptics: input("haptics").checked });
    });
    input("always-dark").addEventListener("change", () => {
      this.#change({ isAlwaysDark: input("always-dark").checked });
    });
    this.#systemIsDark.addEventListener("change", () => this.#show());

    for (const gesture of ["pointerdown", "pointerup", "keydown"]) {
      addEventListener(gesture, () => this.sound.wake(), { capture: true });
    }
    document.addEventListener("visibilitychange", () => this.sound.setHidden(document.hidden));
    listenToChevron();
    this.#show();
  }

  toggleSound() {
    // Whoever has found the switch needs no telling.
    byId("sound-notice").hidden = true;
    this.#change({ isOn: !this.#values.isOn, wasToldOfSound: true });
  }

  /** @param {Partial<typeof DEFAULTS>} changes */
  #change(changes) {
    this.#values = { ...this.#values, ...changes };
    write(KEY, JSON.stringify(this.#values));
    this.sound.set(this.#values);
    this.#show();
  }

  #soundChanged() {
    if (this.sound.isPlaying && !this.#values.wasToldOfSound) {
      byId("sound-notice").hidden = false;
      setTimeout(() => (byId("sound-notice").hidden = true), NOTICE_MILLISECONDS);
      this.#change({ wasToldOfSound: true });
    }
    this.#show();
  }

  #show() {
    const { isOn, volume, hasHaptics, isAlwaysDark } = this.#values;
    let label = isOn ? "Sound is on" : "Sound is off";
    if (this.sound.isBlocked) {
      label = "Sound is blocked by the browser";
    }
    const speaker = byId("speaker");
    speaker.setAttribute("aria-pressed", String(isOn));
    speaker.setAttribute("aria-label", label);
    speaker.title = `${label} (M)`;
    speaker.classList.toggle("blocked", this.sound.isBlocked);

    input("sound-switch").checked = isOn;
    input("volume").valueAsNumber = volume;
    byId("volume-row").hidden = !isOn;
    input("haptics").checked = hasHaptics;
    byId("haptics-row").hidden = !canVibrate;
    input("always-dark").checked = isAlwaysDark;
    document.documentElement.classList.toggle("dark", isAlwaysDark || this.#systemIsDark.matches);
  }
}

function listenToChevron() {
  const chevron = byId("chevron");
  const panel = byId("settings");
  /** @param {boolean} isOpen */
  const setOpen = (isOpen) => {
    panel.hidden = !isOpen;
    chevron.setAttribute("aria-expanded", String(isOpen));
  };
  chevron.addEventListener("click", () => setOpen(Boolean(panel.hidden)));
  addEventListener("pointerdown", (event) => {
    const path = event.composedPath();
    if (!path.includes(panel) && !path.includes(chevron)) {
      setOpen(false);
    }
  });
  addEventListener("keydown", (event) => {
    if (event.key === "Escape" && !panel.hidden) {
      setOpen(false);
      chevron.focus();
    }
  });
}
