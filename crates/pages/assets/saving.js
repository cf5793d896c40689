// Gets a file out of the browser. A page is never told whether a download was kept, so nothing here says that it was.

import { button, element, showDialog } from "./dialogs.js";

const HOW_TO_SHARE = "Choose Save to Files to keep it on this device or in iCloud, or send it to another app.";
const NOT_SHARED = "It has not been saved. Try again, and choose somewhere to put it.";
const CANNOT_SHARE = "It has not been saved, since the share sheet would not open. Try again, or try it as a download.";

/** Only Safari has this, and every browser on an iPhone. It is true in an app on the Home Screen or the Dock, and false in a tab. */
export const standalone = /** @type {{ standalone?: boolean }} */ (navigator).standalone;

/**
 * @param {File} file
 * @returns {Promise<"downloading" | "shared" | "declined">}
 */
export async function giveFile(file) {
  // An app on the Home Screen of an iPhone or an iPad saves nothing from a download.
  return standalone && navigator.maxTouchPoints > 0 && "share" in navigator ? offerToShare(file) : download(file);
}

/**
 * @param {File} file
 * @returns {"downloading"}
 */
function download(file) {
  element("a", { href: URL.createObjectURL(file), download: file.name }).click();
  return "downloading";
}

/**
 * The share sheet opens only straight after a tap, and the one that asked for the file is stale once it has been made.
 * @param {File} file
 * @returns {ReturnType<typeof giveFile>}
 */
function offerToShare(file) {
  return new Promise((resolve) => {
    const status = element("p", { role: "status" }, HOW_TO_SHARE);
    const finish = (/** @type {Parameters<typeof resolve>[0]} */ outcome) => {
      resolve(outcome);
      dialog.close();
    };
    const instead = button("main plain", "Try a download", () => finish(download(file)));
    const share = button("main", "Save or send it", async () => {
      share.disabled = true;
      try {
        await navigator.share({ files: [file] });
        finish("shared");
      } catch (fault) {
        const wasClosed = fault instanceof DOMException && fault.name === "AbortError";
        status.className = "alert";
        status.textContent = wasClosed ? NOT_SHARED : CANNOT_SHARE;
        if (!wasClosed) share.after(instead);
      }
      share.disabled = false;
    });
    const dialog = showDialog(`${file.name} is ready`, status, share, button("main plain", "Cancel", () => dialog.close()));
    dialog.addEventListener("close", () => resolve("declined"));
  });
}
