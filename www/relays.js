// The Nostr relays that a new live game uses: one to eight, each in double quotes.
// A host may edit this file at any time. A page served over HTTPS can reach only wss: addresses.
// `qttt check-relays relays.js` tries each of them.
globalThis.qtttRelays = [
  "wss://nostr.oxtr.dev",
  "wss://nostr.mom",
  "wss://nostr.data.haus",
  "wss://purplerelay.com",
  "wss://relay.primal.net",
  "wss://nos.lol",
];
