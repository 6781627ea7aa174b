// Hands a file to the player, and asks for one. Each gives null if the player cancels.

export class Files {
  /**
   * @param {string} name
   * @param {Uint8Array} bytes
   * @returns {Promise<true | null>}
   */
  async give(name, bytes) {
    const file = new File([bytes], name, { type: "application/json" });
    // On a phone the share sheet leads both to its files and to the other device.
    if (matchMedia("(pointer: coarse)").matches && navigator.canShare?.({ files: [file] })) {
      try {
        await navigator.share({ files: [file] });
        return true;
      } catch (error) {
        // The second is a double tap, while the sheet is already up. Chromium shares no JSON.
        if (["AbortError", "InvalidStateError"].includes(error.name)) return null;
      }
    }
    const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    return true;
  }

  /**
   * @param {number} mostBytes
   * @returns {Promise<ArrayBuffer | null>}
   */
  async ask(mostBytes) {
    // Kept, since Safari forgets an input that nothing refers to while its dialog is open.
    const input = (this.input = Object.assign(document.createElement("input"), { type: "file" }));
    await new Promise((closed) => {
      input.onchange = input.oncancel = closed;
      input.click();
    });
    return input.files[0]?.slice(0, mostBytes).arrayBuffer() ?? null;
  }
}
