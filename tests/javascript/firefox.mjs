// Plays a game in Firefox, with drags and dialogs: `node firefox.mjs FIREFOX ADDRESS MOVES_AS_JSON`.

import puppeteer from "puppeteer-core";

const [executablePath, address, moves] = process.argv.slice(2);
const browser = await puppeteer.launch({ browser: "firefox", executablePath });
try {
  const page = await browser.newPage();
  page.on("pageerror", (error) => console.log(error.message));
  await page.setViewport({ width: 1000, height: 800 });
  await page.goto(address);
  const shown = (selector) => page.waitForSelector(selector, { visible: true });
  const press = async (selector) => (await shown(selector)).click();
  const text = (selector) => page.$eval(selector, (it) => it.textContent);

  /** A point on a card, or on an empty pile, once the cards have landed. */
  async function point(pile, count) {
    await page.evaluate(() => board.shadowRoot.getAnimations().forEach((animation) => animation.finish()));
    const card = await page.$(`#board >>> .card[data-pile="${pile}"][data-count="${count}"]`);
    const box = await (card ?? (await page.$(`#board >>> .place[data-pile="${pile}"]`))).boundingBox();
    return [box.x + box.width / 2, box.y + 8];
  }

  await shown("#intro");
  await press("#menu");
  await press("#new");
  await page.select("[name=which]", "seed");
  await page.type("[name=seed]", "42");
  await press("#deal");
  await page.waitForSelector("#board >>> [data-code='1C'][data-pile='6']");
  for (const [revision, [source, target, count]] of JSON.parse(moves).entries()) {
    await page.waitForSelector(`body[data-revision="${revision}"]`);
    const isOfTheStock = source === "S" || target === "S";
    await page.mouse.move(...(await point(isOfTheStock ? "S" : source, count)));
    await page.mouse.down();
    if (!isOfTheStock) await page.mouse.move(...(await point(target, 1)), { steps: 2 });
    await page.mouse.up();
  }
  await press("#finish:enabled");
  await shown("#end");
  await press("#menu");
  await press("#games");
  await shown("#stats:not(:empty)");
  console.log(await text("#outcome"), await text("#stats"));
} finally {
  await browser.close();
}
