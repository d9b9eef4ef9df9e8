declare module "embedded:io/audio/out" {
  export default class AudioOut {
    constructor(options: {
      sampleRate: number;
      bitsPerSample: number;
      channels: number;
      onWritable(this: AudioOut, bytes: number): void;
    });
    start(): void;
    write(samples: ArrayBuffer): void;
  }
}

declare function trace(text: string): void;
