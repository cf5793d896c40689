// IndexedDB as a sorted map of bytes. `records.rs` says what is in it.

const [DATABASE, LAYOUT, ROWS] = ["foeman", 1, "rows"];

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

/**
 * It settles only once the whole transaction is on the disk, or has been abandoned.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(rows: IDBObjectStore) => T} work
 * @returns {Promise<T>}
 */
async function transact(mode, work) {
  const begin = async () => (await (opened ??= open())).transaction(ROWS, mode, { durability: "strict" });
  // A browser may have closed the database since it was last used.
  const transaction = await begin().catch(() => {
    opened = undefined;
    return begin();
  });
  return new Promise((resolve, reject) => {
    transaction.onabort = () => reject(transaction.error);
    try {
      const result = work(transaction.objectStore(ROWS));
      transaction.oncomplete = () => resolve(result);
    } catch (error) {
      reject(error);
      transaction.abort();
    }
  });
}

/**
 * @param {[string, string]} keys the first and the last
 * @returns {Promise<Uint8Array<ArrayBuffer>[]>}
 */
export async function readRows(keys) {
  return (await transact("readonly", (rows) => rows.getAll(IDBKeyRange.bound(...keys)))).result;
}

/**
 * @param {{ erase: [string, string][], put: string[] }} batch
 * @param {Uint8Array[]} values one for each key to put
 */
export function writeRows({ erase, put }, values) {
  return transact("readwrite", (rows) => {
    for (const keys of erase) rows.delete(IDBKeyRange.bound(...keys));
    put.forEach((key, index) => rows.put(values[index], key));
  });
}
