// How the scripts reach Foeman: over HTTP, unless a host with no server puts its own ways in place of these.

/**
 * @typedef {URLSearchParams | FormData} Fields
 * @typedef {object} Answer
 * @property {string} address where it came from in the end
 * @property {boolean} isTaken
 * @property {string} type
 * @property {string | undefined} fileName that of a file to be saved
 * @property {Uint8Array<ArrayBuffer>} body
 */

export const host = {
  /**
   * @param {string} address
   * @param {Fields} [fields] with these, it is posted
   * @returns {Promise<Answer>}
   */
  async ask(address, fields) {
    const response = await fetch(address, fields ? { method: "POST", body: fields } : {});
    const { url, ok, headers } = response;
    const body = new Uint8Array(await response.arrayBuffer());
    return { address: url, isTaken: ok, type: headers.get("content-type") ?? "", fileName: fileNameIn(headers.get("content-disposition")), body };
  },

  /**
   * Posts from a page that will be gone before there is an answer.
   * @param {string} address
   * @param {URLSearchParams} fields
   */
  sendOnLeaving(address, fields) {
    navigator.sendBeacon(address, fields);
  },
};

/** @param {string | null | undefined} disposition */
export function fileNameIn(disposition) {
  return disposition?.split('"')[1];
}
