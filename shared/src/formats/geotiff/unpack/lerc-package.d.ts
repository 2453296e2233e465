/** As much of the package as is used. It has no types of its own. */
declare module 'lerc' {
  interface Decoded {
    readonly pixels: (Uint8Array | Int16Array | Int32Array | Float32Array | Float64Array)[];
    /** 0 for each pixel that has no value. */
    readonly mask?: Uint8Array | null;
  }

  const Lerc: {
    decode(blob: ArrayBufferLike, options: { returnPixelInterleavedDims: boolean }): Decoded;
  };
  export default Lerc;
}
