// @ts-check
// Share, with its two links, and Invite.

import { dialog, input, open } from "./dom.js";
import { linksTo } from "./form.js";
import { rulesInForce } from "./games.js";
import { state, tell, update, watch } from "./state.js";
import { say } from "./wording.js";

/** @import { Host } from "./types.js" */

const THIS_MACHINE = /^(localhost|127\..*|0\.0\.0\.0|\[::1\])$|\.localhost$/;

/**
 * Whether the text is now on the clipboard. Without HTTPS there is none.
 * @param {string} text
 */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** @param {Host} host */
async function fetchLinks(host) {
  update({ links: linksTo(await host.call("share"), rulesInForce(), host.home) });
}

/** @param {Host} host */
export async function share(host) {
  await fetchLinks(host);
  open("links");
}

export async function invite() {
  const words = (await copy(location.href)) ? say("copied") : say("share", { link: location.href });
  tell(THIS_MACHINE.test(location.hostname) ? `${words} (${say("local")})` : words);
}

/** @param {Host} host */
export function startSharing(host) {
  for (const name of /** @type {const} */ (["deal", "game"])) {
    const field = input(`link-${name}`);
    field.onfocus = () => field.select();
    input(`copy-${name}`).onclick = async () => {
      const isCopied = await copy(field.value);
      if (!isCopied) field.focus();
      tell(say(isCopied ? "link-copied" : "copy-by-hand"));
    };
    watch(
      ({ links }) => [links?.[name]],
      ({ links }) => {
        field.value = links?.[name] ?? "";
      },
    );
  }
  // Another game's deal may be secret, so the dialog closes. After a partner's move, its links are made again.
  watch(
    ({ game }) => [game?.id],
    () => dialog("links").close(),
  );
  watch(
    ({ table }) => [table?.revision],
    () => dialog("links").open && state.isLive && fetchLinks(host).catch(() => dialog("links").close()),
  );
}
