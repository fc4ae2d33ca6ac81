import { createStore, del, entries, setMany, type UseStore } from "idb-keyval";
import type { Attic } from "./ports";

/** Safari has been known never to answer. */
const PATIENCE_MILLIS = 5000;

let store: UseStore | undefined;

function request<T>(ask: (store: UseStore) => Promise<T>): Promise<T | undefined> {
  return new Promise((resolve) => {
    const answer = async () => {
      store ??= createStore("qttt", "attic");
      return ask(store);
    };
    answer().then(resolve, () => resolve(undefined));
    setTimeout(resolve, PATIENCE_MILLIS);
  });
}

/** IndexedDB. It is first opened when first needed, which for most people is never. */
export const databaseAttic: Attic = {
  load: (done) => void request((store) => entries<string, string>(store)).then(done),
  put: (texts, done) =>
    void request((store) => setMany(texts, store).then(() => true)).then((stored) =>
      done(!!stored),
    ),
  remove: (key, done) => void request((store) => del(key, store)).then(done),
};
