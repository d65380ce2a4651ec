// Where every sound goes on its way to the speakers:
//
//   basin ──┬────────────────────────► master ──► speakers
//           └─► delay ─► muffle ─► echo ─┘
//                 ▲─────────────────┘
//
// There is no limiter. Instead the sounds are quiet enough to play all at once at full volume.

const ECHO_SECONDS = 0.13;
const ECHO_LEVEL = 0.3;

export class Mixer {
  /**
   * @param {BaseAudioContext} context
   * @param {number} volume 0 to 100
   */
  constructor(context, volume) {
    this.context = context;

    /** The input for most sounds. */
    this.master = new GainNode(context, { gain: gainOf(volume) });
    this.master.connect(context.destination);

    /** The input for sounds that echo in the stone basin. */
    this.basin = new GainNode(context);
    this.basin.connect(this.master);

    const delay = new DelayNode(context, { delayTime: ECHO_SECONDS });
    const muffle = new BiquadFilterNode(context, { type: "lowpass", frequency: 1600, Q: -3 });
    const echo = new GainNode(context, { gain: ECHO_LEVEL });
    this.basin.connect(delay).connect(muffle).connect(echo);
    echo.connect(delay);
    echo.connect(this.master);
  }

  /** @param {number} volume 0 to 100 */
  setVolume(volume) {
    // A jump in gain would click as the slider moves.
    this.master.gain.setTargetAtTime(gainOf(volume), this.context.currentTime, 0.02);
  }

  /** Cuts off, for good, everything that plays through this mixer. */
  unplug() {
    this.master.disconnect();
  }
}

/** @param {number} volume */
function gainOf(volume) {
  // The volume comes from storage, and Web Audio throws on anything but a finite number.
  if (!Number.isFinite(volume)) {
    return 0;
  }
  return Math.min(Math.max(volume, 0), 100) / 100;
}
