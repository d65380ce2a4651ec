// What a play-test page has besides the game: the opening note, the comment, and the report.

import { byId, setText } from "samon/dom.js";
import { Courier } from "samon/play-test/courier.js";
import { copy, offerToShare } from "samon/sharing.js";
import { read, remove, setAside, write } from "samon/storage.js";

/** @import { Standing } from "samon/play-test/courier.js" */
/** @import { Delivery, PlayTest, ReportEffect, Send } from "samon/types.js" */

const HOW_IT_GOES = {
  by_hand: "The record stays on this device until you choose “Send my report”.",
  served: "The record goes to the designer's computer as you play.",
};

/** @type {Record<Standing, string>} */
const STANDINGS = {
  idle: "Your moves go to the designer as you play.",
  delivered: "Your moves have reached the designer. You need send nothing.",
  unreachable: "The designer is out of reach. Play on: your moves are kept, and will follow.",
  moved: "The designer has a new code. Scan it, and your moves will follow.",
  refused: "The designer's workbench has refused your moves. Please send them yourself.",
};

const TROUBLES = ["unreachable", "moved", "refused"];

const BY_HAND = "When you have had enough, please send your report.";
const FULL = "Your report is full, and records no more. Please send it.";

/** @param {string} id */
function field(id) {
  return /** @type {HTMLTextAreaElement} */ (byId(id));
}

function newTesterId() {
  const bytes = [...crypto.getRandomValues(new Uint8Array(8))];
  return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

export class Desk {
  #send;
  #storageKey;
  /** @type {Courier | null} */
  #courier = null;
  /** @type {PlayTest | null} */
  #shown = null;
  #tester = "";

  /**
   * @param {Send} send
   * @param {number} campaignKey
   * @param {Delivery} delivery
   */
  constructor(send, campaignKey, delivery) {
    this.#send = send;
    this.#storageKey = `samon.report.${campaignKey}`;
    if (delivery === "served") {
      this.#courier = new Courier(`${this.#storageKey}.unsent`, () => this.#showDelivery());
    }
    setText(byId("how-it-goes"), HOW_IT_GOES[delivery]);
    byId("share-report").hidden = !navigator.share;
    this.#listen();
  }

  /** Goes on with the report that an earlier visit or another tab has kept, if one has. */
  catchUp() {
    const report = read(this.#storageKey);
    if (report !== null) {
      this.#send({ kept: { report } });
    }
  }

  /** @param {PlayTest} view */
  show(view) {
    const isOtherGarden = String(view.comment?.subject) !== String(this.#shown?.comment?.subject);
    this.#shown = view;
    byId("welcome").hidden = view.has_begun;
    byId("main").hidden = !view.has_begun;
    byId("menu").hidden = !view.has_begun;
    field("nickname").maxLength = view.longest_nickname;

    const comment = field("comment");
    comment.hidden = view.comment === null;
    comment.readOnly = view.is_full;
    // Setting the text under the tester's fingers would move the caret.
    if (view.comment && (isOtherGarden || document.activeElement !== comment)) {
      comment.value = view.comment.text;
      comment.maxLength = view.comment.longest;
      comment.placeholder = `Comment on ${view.comment.name} (optional)`;
    }
    this.#showDelivery();
  }

  /** @param {ReportEffect} effect */
  carryOut(effect) {
    switch (effect.type) {
      case "report":
        this.#tester = effect.tester;
        field("report").value = effect.text;
        write(this.#storageKey, effect.text);
        if (!effect.is_empty) {
          this.#courier?.deliver(effect.tester, effect.text);
        }
        break;
      case "set_report_aside":
        setAside(this.#storageKey);
        break;
      case "forget_report":
        remove(this.#storageKey);
        field("report").value = "";
        field("nickname").value = "";
        byId("sending").hidden = true;
        byId("hand-over").removeAttribute("open");
        break;
    }
  }

  #showDelivery() {
    const standing = this.#courier?.standing;
    const words = standing ? STANDINGS[standing] : BY_HAND;
    const isTrouble = this.#shown?.is_full || TROUBLES.includes(standing ?? "");
    setText(byId("delivery"), this.#shown?.is_full ? FULL : words);
    byId("delivery").classList.toggle("warning", isTrouble);
  }

  #listen() {
    const send = this.#send;
    byId("welcome").addEventListener("submit", (event) => {
      event.preventDefault();
      send({ begin: { tester: newTesterId(), nickname: field("nickname").value.toWellFormed() } });
    });

    const comment = field("comment");
    comment.addEventListener("focus", () => send({ writing: { is_writing: true } }));
    comment.addEventListener("blur", () => send({ writing: { is_writing: false } }));
    comment.addEventListener("input", () => {
      send({ comment: { text: comment.value.toWellFormed() } });
    });
    // A touch on the board does not take the keyboard from a field by itself.
    byId("board").addEventListener("pointerdown", () => comment.blur(), { capture: true });

    byId("send").addEventListener("click", () => this.#openReport());
    byId("share-report").addEventListener("click", () => this.#share());
    byId("copy-report").addEventListener("click", () => this.#copy());
    byId("save-report").addEventListener("click", () => this.#save());
    byId("next-tester").addEventListener("click", () => send("next_tester"));
  }

  #openReport() {
    this.#send("sending");
    setText(byId("sent"), "Give this text to the designer, in any message. Your moves are in it.");
    byId("sending").hidden = false;
    byId("sending").scrollIntoView({ block: "nearest" });
  }

  async #share() {
    if (!(await offerToShare(field("report").value))) {
      await this.#copy();
    }
  }

  async #copy() {
    if (await copy(field("report").value)) {
      setText(byId("sent"), "Copied. Paste it into a message to the designer.");
    } else {
      field("report").select();
      setText(byId("sent"), "The text is selected. Copy it into a message to the designer.");
    }
  }

  #save() {
    const link = document.createElement("a");
    link.href = `data:text/plain;charset=utf-8,${field("report").value}%0A`;
    link.download = `samon-report-${this.#tester.slice(-4)}.txt`;
    link.click();
    setText(byId("sent"), `Saved as ${link.download}. Send that file to the designer.`);
  }
}
