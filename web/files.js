// What the player brings in and takes away: files, and links.
/* global bridge, notice */
"use strict";

(() => {
  const { FAILED, MISSING, bytesAt, reply, textAt, wake } = bridge;
  /** @type {{ name: string, contents: Uint8Array } | undefined} */
  let chosenFile;
  /** What came of sharing a link: MISSING until that is known, and FAILED if the clipboard was refused. */
  let sharing = MISSING;
  // It accepts anything, because phones grey out an ending that they do not know, such as .ron.
  // It is in the page, because Safari may otherwise drop it while the player chooses.
  const chooser = document.body.appendChild(Object.assign(document.createElement("input"), { type: "file", hidden: true }));

  /** @param {number} limit */
  function askForFile(limit) {
    chooser.value = "";
    chooser.onchange = async () => {
      for (const file of chooser.files ?? []) {
        chosenFile = { name: file.name, contents: new Uint8Array(await file.slice(0, limit + 1).arrayBuffer()) };
        wake();
      }
    };
    chooser.click();
  }

  /** @type {(name: string, contents: Uint8Array) => void} */
  function download(name, contents) {
    // With no type, a browser may take it for text, and add .txt to the name.
    const href = URL.createObjectURL(new Blob([new Uint8Array(contents)], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  /** @type {(fragment: string) => Promise<void>} */
  async function share(fragment) {
    const link = `${location.origin}${location.pathname}#${fragment}`;
    try {
      await navigator.clipboard.writeText(link);
      sharing = 0;
    } catch {
      sharing = FAILED;
      notice.showLink(link);
    }
    wake();
  }

  bridge.offer({
    ninefold_ask_for_file: askForFile,
    ninefold_file_name: () => reply(() => chosenFile?.name),
    ninefold_file_contents() {
      const taken = chosenFile;
      chosenFile = undefined;
      return reply(() => taken?.contents);
    },
    ninefold_download: (name, nameLength, bytes, length) => download(textAt(name, nameLength), bytesAt(bytes, length)),
    ninefold_share: (fragment, length) => void share(textAt(fragment, length)),
    ninefold_take_sharing() {
      const taken = sharing;
      sharing = MISSING;
      return taken;
    },
  });
})();
