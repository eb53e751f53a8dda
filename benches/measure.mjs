// Timing that holds up on a busy machine, and the way figures are written.

/** The processor time that this process spends in `work`, in milliseconds. */
export function cpuTime(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** The processor time of one call, over enough calls to include their garbage collection. */
export function perCall(call, calls) {
  const loop = () => {
    for (let done = 0; done < calls; done++) call();
  };
  return cpuTime(loop) / calls;
}

/** Takes samples from each sampler in turn, so that all of them meet the same load. */
export async function interleaved(rounds, samplers) {
  const samples = samplers.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, sample] of samplers.entries()) samples[index].push(await sample());
  }
  return samples;
}

export const best = (samples) => Math.min(...samples);

export const median = (samples) => samples.toSorted((a, b) => a - b)[samples.length >> 1];

export const figure = (number, digits = 3) => number.toLocaleString("en", { maximumSignificantDigits: digits });

export const duration = (ms) => (ms < 1 ? `${figure(ms * 1000)} µs` : `${figure(ms)} ms`);
