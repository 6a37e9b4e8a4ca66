// Stores saves and settings in IndexedDB. Each set of WADs has its own saves, keyed by its fingerprint.

import { SAVE_SLOTS } from "./protocol";

const STORE_NAME = "kept";
const SETTINGS_KEY = "settings";

let database: Promise<IDBDatabase> | undefined;

function awaitRequest<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error("IndexedDB reported no cause"));
  });
}

function openDatabase(): Promise<IDBDatabase> {
  const request = indexedDB.open("bevy_doom");
  request.onupgradeneeded = () => request.result.createObjectStore(STORE_NAME);
  return awaitRequest(request);
}

async function readValue(key: IDBValidKey): Promise<unknown> {
  const connection = await (database ??= openDatabase());
  return awaitRequest(connection.transaction(STORE_NAME).objectStore(STORE_NAME).get(key));
}

/** Runs `modify` in one transaction, so that no other tab can write in between, and returns its result. */
async function runTransaction<T>(modify: (store: IDBObjectStore) => Promise<T>): Promise<T> {
  const connection = await (database ??= openDatabase());
  const transaction = connection.transaction(STORE_NAME, "readwrite", { durability: "strict" });
  // A quota error is only reported when the transaction ends.
  const completion = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new Error("IndexedDB reported no cause"));
  });
  const [result] = await Promise.all([modify(transaction.objectStore(STORE_NAME)), completion]);
  return result;
}

/** Returns the save in each slot, or undefined for an empty slot. */
export async function loadSaves(fingerprint: number): Promise<(Uint8Array | undefined)[]> {
  const saves = await Promise.all(Array.from({ length: SAVE_SLOTS }, (_, slot) => readValue([fingerprint, slot])));
  return saves.map((save) => (save instanceof Uint8Array ? save : undefined));
}

/** Stores `save`, unless the slot holds a save other than `replaceable`. In that case, it returns that save. */
export function storeSave(
  fingerprint: number,
  slot: number,
  save: Uint8Array,
  replaceable: Uint8Array | undefined,
): Promise<Uint8Array | undefined> {
  return runTransaction(async (store) => {
    const stored: unknown = await awaitRequest(store.get([fingerprint, slot]));
    if (stored instanceof Uint8Array && (!replaceable || indexedDB.cmp(stored, replaceable) !== 0)) return stored;
    store.put(save, [fingerprint, slot]);
    return undefined;
  });
}

export async function loadSettings(): Promise<number[]> {
  const settings = await readValue(SETTINGS_KEY);
  return Array.isArray(settings) ? settings.map(Number) : [];
}

export async function storeSettings(settings: number[]): Promise<void> {
  await runTransaction((store) => awaitRequest(store.put(settings, SETTINGS_KEY)));
}
