// As much of @exodus/bytes as is used. Its own types would bring all of Node's into the core.
export function legacyHookDecode(bytes: Uint8Array, fallbackEncoding?: string): string;
export function getBOMEncoding(head: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' | null;
export function isomorphicDecode(bytes: Uint8Array): string;
export function isomorphicEncode(characters: string): Uint8Array<ArrayBuffer>;
