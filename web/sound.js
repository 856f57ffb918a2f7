// Plays the samples that the game synthesises. The other half is `Speaker`, in src/platform/web.rs.
/* global bridge, wasm_memory */
"use strict";

(() => {
  const FADE_SECONDS = 0.3;
  /** @type {Map<number, AudioBuffer>} */
  const sounds = new Map();
  /** @type {AudioContext | undefined} */
  let audio;
  /** @type {DynamicsCompressorNode | undefined} Everything passes through it, so that nothing clips. */
  let output;
  /** @type {{ buffer: AudioBuffer | undefined, volume: number }} */
  let wantedLoop = { buffer: undefined, volume: 0 };
  /** @type {{ source: AudioBufferSourceNode, level: GainNode } | undefined} */
  let loop;

  /** @type {(into: AudioNode, options: AudioBufferSourceOptions, gain: number) => NonNullable<typeof loop>} */
  function start(into, options, gain) {
    const [source, level] = [new AudioBufferSourceNode(into.context, options), new GainNode(into.context, { gain })];
    source.connect(level).connect(into);
    source.start();
    return { source, level };
  }

  function followLoop() {
    if (!output) return;
    const [now, { buffer, volume }] = [output.context.currentTime, wantedLoop];
    if (loop && (loop.source.buffer !== buffer || volume === 0)) {
      loop.level.gain.setTargetAtTime(0, now, FADE_SECONDS);
      loop.source.stop(now + 5 * FADE_SECONDS);
      loop = undefined;
    }
    if (buffer && volume > 0) {
      loop ??= start(output, { buffer, loop: true }, 0);
      loop.level.gain.setTargetAtTime(volume, now, FADE_SECONDS);
    }
  }

  /** A phone's lock, or a call, leaves sound "suspended" or "interrupted", and may let only a touch resume it. */
  function followPage() {
    if (document.hidden) audio?.suspend().catch(() => {});
    else if (audio?.state !== "running") audio?.resume().catch(() => {});
  }

  function open() {
    if (!audio) {
      audio = new AudioContext();
      output = new DynamicsCompressorNode(audio, { threshold: -3, knee: 0, ratio: 20, attack: 0 });
      output.connect(audio.destination);
      followLoop();
    }
    followPage();
  }

  // A browser lets a page make sound only after the player has touched it. One with no sound plays on in silence.
  for (const name of "AudioContext" in window ? ["mousedown", "touchend", "keydown"] : []) {
    window.addEventListener(name, open, { capture: true });
  }
  document.addEventListener("visibilitychange", followPage);
  for (const name of ["pageshow", "focus"]) window.addEventListener(name, followPage);

  /** What is played into a pause would all come out at its end. Sound that is only starting up is no pause. */
  const isPaused = () => audio !== undefined && audio.state !== "running" && audio.currentTime > 0;

  /** A sound that the browser refuses must not stop the game.
   * @type {(act: (...numbers: number[]) => void) => (...numbers: number[]) => void} */
  const orSilence = (act) => (...numbers) => void bridge.reply(() => act(...numbers));

  bridge.offer({
    ninefold_needs_sound: (id) => Number(output !== undefined && !sounds.has(id)),
    ninefold_load_sound: orSilence((id, pointer, length, sampleRate) => {
      const buffer = new AudioBuffer({ length, sampleRate });
      buffer.getChannelData(0).set(new Float32Array(wasm_memory.buffer, pointer >>> 0, length));
      sounds.set(id, buffer);
    }),
    ninefold_play_sound: orSilence((id, volume) => {
      if (output && !isPaused()) start(output, { buffer: sounds.get(id) }, volume);
    }),
    ninefold_loop_sound: orSilence((id, volume) => {
      wantedLoop = { buffer: sounds.get(id), volume };
      followLoop();
    }),
  });
})();
