// IndexedDB as a sorted map of bytes. `records.rs` says what is in it.

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

const [DATABASE, LAYOUT, ROWS] = ["foeman", 1, "rows"];
/** Enough for a tap, and not so much that a backup or a restore holds every row twice. */
const [MOST_REMEMBERED, LARGEST_REMEMBERED] = [16, 1 << 18];

/** @type {Promise<IDBDatabase> | undefined} */
let opened;

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE, LAYOUT);
    request.onupgradeneeded = () => request.result.createObjectStore(ROWS);
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
  });
}

/** @type {IDBObjectStore | undefined} */
let reading;

/** @param {IDBTransactionMode} mode */
function begin(mode) {
  const attempt = async () => (await (opened ??= open())).transaction(ROWS, mode, { durability: "strict" }).objectStore(ROWS);
  // A browser may have closed the database since it was last used.
  return attempt().catch(() => {
    opened = undefined;
    return attempt();
  });
}

/**
 * Reads that follow straight on from one another share a transaction, since each new one is another wait.
 * @param {[string, string]} keys the first and the last
 * @returns {Promise<Bytes[]>}
 */
async function readRows(keys) {
  const range = IDBKeyRange.bound(...keys);
  /** @type {IDBRequest<Bytes[]> | undefined} */
  let request;
  try {
    request = reading?.getAll(range);
  } catch {
    // That one has finished.
  }
  const asked = request ?? (reading = await begin("readonly")).getAll(range);
  return new Promise((resolve, reject) => {
    asked.onsuccess = () => resolve(asked.result);
    asked.onerror = () => reject(asked.error);
  });
}

/**
 * It settles only once the whole transaction is on the disk, or has been abandoned.
 * @param {{ erase: [string, string][], put: string[] }} batch
 * @param {Bytes[]} values one for each key to put
 * @returns {Promise<unknown>}
 */
async function writeRows({ erase, put }, values) {
  reading = undefined;
  const rows = await begin("readwrite");
  return new Promise((resolve, reject) => {
    rows.transaction.onabort = () => reject(rows.transaction.error);
    rows.transaction.oncomplete = resolve;
    try {
      for (const keys of erase) rows.delete(IDBKeyRange.bound(...keys));
      put.forEach((key, index) => rows.put(values[index], key));
    } catch (error) {
      reject(error);
      rows.transaction.abort();
    }
  });
}

/**
 * While the lock is held, nothing else can change a row that has been read or written. A tap asks for most of
 * its rows twice, and each visit to the database takes longer than the rest of the work on them.
 */
export function rowsUnderOneLock() {
  /** @type {Map<string, Bytes[]>} */
  const known = new Map();
  const remember = (/** @type {string} */ key, /** @type {Bytes[]} */ rows) => {
    known.delete(key);
    if (known.size < MOST_REMEMBERED && rows.every((it) => it.length <= LARGEST_REMEMBERED)) known.set(key, rows);
  };
  return {
    /** @type {typeof readRows} */
    async read([first, last]) {
      const rows = (first === last && known.get(first)) || (await readRows([first, last]));
      if (first === last) remember(first, rows);
      return rows;
    },
    /** @type {(...batch: Parameters<typeof writeRows>) => Promise<void>} */
    async write(batch, values) {
      await writeRows(batch, values);
      if (batch.erase.length > 0) known.clear();
      batch.put.forEach((key, index) => remember(key, values.slice(index, index + 1)));
    },
  };
}
