export interface Scheduled {
  cancel(): void;
}

interface Appointment {
  readonly atUs: number;
  readonly happen: () => void;
}

/** The time of the physical world, in microseconds. It moves only when it is told to. */
export class VirtualClock {
  #nowUs = 0;
  /** Latest first, so that the next is at the end. */
  readonly #appointments: Appointment[] = [];

  get nowUs(): number {
    return this.#nowUs;
  }

  get nextUs(): number {
    return this.#appointments.at(-1)?.atUs ?? Infinity;
  }

  after(delayUs: number, happen: () => void): Scheduled {
    const appointments = this.#appointments;
    const appointment = { atUs: this.#nowUs + Math.ceil(delayUs), happen };
    let index = appointments.length;
    while (index > 0 && (appointments[index - 1]?.atUs ?? 0) <= appointment.atUs) index--;
    appointments.splice(index, 0, appointment);
    return {
      cancel(): void {
        const position = appointments.indexOf(appointment);
        if (position >= 0) appointments.splice(position, 1);
      },
    };
  }

  /** Lets time pass while the processor is busy: the chips and cards carry on. */
  spend(us: number): void {
    this.advanceTo(this.#nowUs + us);
  }

  advanceTo(targetUs: number): void {
    while (this.nextUs <= targetUs) {
      const next = this.#appointments.pop();
      if (!next) break;
      this.#nowUs = Math.max(this.#nowUs, next.atUs);
      next.happen();
    }
    this.#nowUs = Math.max(this.#nowUs, targetUs);
  }
}
