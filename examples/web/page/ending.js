// The end of a game. The last move shows at once, and what the searches find follows as it comes.

import { open, openDialog, tell, waitFor } from "./notices.js";
import { $, capital, language, make, minutes, say } from "./wording.js";

export class Ending {
  #shown = null; // Names the game and the change that this is about.
  #isLost = false;
  #searches = new AbortController();
  #review = null; // A promise of its findings.

  constructor(board, ask) {
    Object.assign(this, { board, ask });
    $("review").onclick = async () => (await this.#findings()) && open("review-dialog");
  }

  show({ status, revision }, id) {
    const shown = `${id} ${revision} ${language}`;
    if (shown === this.#shown) return;
    this.#shown = shown;
    this.#isLost = status === "lost";
    this.stop();
    $("review-dialog").close();
    const hadFocus = document.activeElement.matches("body, #end, #end *");
    const changes = $("end").hidden !== (status === "playing");
    Object.assign($("end"), { hidden: status === "playing", className: status });
    if (status === "playing") return void (changes && hadFocus && this.board.focus());
    $("outcome").textContent = say(status);
    $("verdict").textContent = $("result").textContent = "";
    $("rewind").hidden = true;
    if (changes && !openDialog()) $("end").focus();
    this.#search(status, this.#searches.signal).catch(() => {}); // The end is told without them.
  }

  stop() {
    this.#searches.abort();
    [this.#searches, this.#review] = [new AbortController(), null];
  }

  async #search(status, signal) {
    const summary = await this.ask("summary", {}, signal);
    const showResult = (par) => {
      $("result").textContent = say("result", { ...summary, par: par ?? "–", time: minutes(summary.seconds) });
    };
    showResult(null);
    if (status === "lost") {
      const moves = await this.ask("last_winnable", {}, signal).catch(() => null);
      signal.throwIfAborted();
      $("rewind").hidden = moves === null;
      $("rewind").onclick = async () => (await this.board.call("undo_to", { moves })) && tell(say("went-back"));
      await this.#findings();
    }
    showResult(await this.ask("par", {}, signal));
  }

  async #findings() {
    const stop = new AbortController();
    this.#searches.signal.addEventListener("abort", () => stop.abort());
    const review = (this.#review ??= waitFor("reviewing", (signal) => this.#makeReview(signal), stop));
    const isDone = await review;
    if (!isDone && this.#review === review) this.#review = null; // The button may ask again.
    return isDone;
  }

  async #makeReview(signal) {
    const loss = this.#isLost ? await this.ask("why_lost", {}, signal) : null;
    const mistakes = loss?.review.mistakes ?? (await this.ask("review", {}, signal));
    const verdict = loss?.message ?? (mistakes.length ? "" : say("no-mistakes"));
    const slips = loss?.cause === "slips" ? loss.review : null;
    const paragraph = (words) => make("p", { textContent: words && `${capital(words)}.` });
    const items = (slips ? [slips.costliest] : mistakes).flatMap((mistake) => [
      paragraph(mistake.message),
      make("button", { textContent: say("go-back", { number: mistake.index + 1 }), onclick: () => this.#goBack(mistake) }),
    ]);
    $("verdict").textContent = paragraph(verdict).textContent;
    $("findings").replaceChildren(paragraph(verdict), ...(slips ? [paragraph(slips.message)] : []), ...items);
  }

  async #goBack({ index, better }) {
    const table = await this.board.call("undo_to", { moves: index });
    if (table) this.board.light(better, say("better-is-lit", { number: index + 1 }));
  }
}
