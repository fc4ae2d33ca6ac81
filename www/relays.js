// The Nostr relays that a new live game uses: one to eight, each in double quotes.
// A host may edit this file at any time. A page served over HTTPS can reach only wss: addresses.
globalThis.qtttRelays = [
  "wss://relay.damus.io",
  "wss://nos.lol",
  "wss://relay.primal.net",
  "wss://offchain.pub",
];
