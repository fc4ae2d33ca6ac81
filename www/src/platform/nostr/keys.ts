// Keys and secrets are hexadecimal. WebCrypto's hashes are missing on plain-HTTP hosts.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { getConversationKey } from "nostr-tools/nip44";
import { getPublicKey } from "nostr-tools/pure";

export function randomHex(bytes: number): string {
  return bytesToHex(randomBytes(bytes));
}

/** 32 bytes for one purpose, which tell nothing of what they were made from. */
export function derive(purpose: string, ...sources: string[]): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(["qttt live 1", purpose, ...sources]))));
}

export function publicKeyOf(key: string): string {
  return getPublicKey(hexToBytes(key));
}

export function newKey(): string {
  return derive("key", randomHex(32));
}

/** Not every 32 bytes are one. */
export function isPrivateKey(key: string): boolean {
  try {
    return !!publicKeyOf(key);
  } catch {
    return false;
  }
}

/** Nor is every 32 bytes a public one. */
export function isPublicKey(key: string): boolean {
  try {
    return !!sharedSecret(derive("check"), key);
  } catch {
    return false;
  }
}

/** A secret that only the holders of two private keys can work out. A bad public key throws. */
export function sharedSecret(ownKey: string, otherPublicKey: string): string {
  return bytesToHex(getConversationKey(hexToBytes(ownKey), otherPublicKey));
}
