// An order of a module's functions in which gzip finds the most repeats. It saves a seventh.

/** In bytes: of a repeat that counts, and of what gzip can see again from the end of a function. */
const [RUN, SIGHT] = [6, 20_000];
/** A run that more functions have is always in sight. */
const COMMON = 40;
const CODE_SECTION = 10;

export function bodiesOf(module: Buffer): Buffer[] {
  let at = 8;
  const number = (): number => {
    const byte = module.readUInt8(at++);
    return byte < 128 ? byte : byte - 128 + 128 * number();
  };
  const block = (): Buffer => {
    const length = number();
    at += length;
    return module.subarray(at - length, at);
  };
  while (number() !== CODE_SECTION) {
    block();
  }
  number();
  return Array.from({ length: number() }, block);
}

interface Body {
  place: number;
  length: number;
  runs: Run[];
  /** How many of them are in sight. */
  seen: number;
}

interface Run {
  owners: Body[];
  /** How many of them are in sight. */
  seen: number;
}

function withRuns(bodies: Buffer[]): Body[] {
  const runs = new Map<number, Run>();
  const all = bodies.map((bytes, place) => {
    const body: Body = { place, length: bytes.length, runs: [], seen: 0 };
    for (let at = 0; at + RUN <= bytes.length; at += 1) {
      const key = bytes.readUIntLE(at, RUN);
      const run = runs.get(key) ?? { owners: [], seen: 0 };
      runs.set(key, run);
      if (run.owners.at(-1) !== body) {
        run.owners.push(body);
        body.runs.push(run);
      }
    }
    return body;
  });
  for (const body of all) {
    body.runs = body.runs.filter(({ owners }) => owners.length > 1 && owners.length <= COMMON);
  }
  return all;
}

/** The places that the functions have now. Greedy: the next is the one of which the largest share is in sight. */
export function alikeTogether(module: Uint8Array): number[] {
  const left = withRuns(bodiesOf(Buffer.from(module)));
  const order: Body[] = [];
  let [first, inSight] = [0, 0];
  const see = (body: Body | undefined, step: 1 | -1): void => {
    inSight += step * (body?.length ?? 0);
    for (const run of body?.runs ?? []) {
      run.seen += step;
      for (const owner of run.seen === Number(step > 0) ? run.owners : []) {
        owner.seen += step;
      }
    }
  };
  const share = ({ seen, runs }: Body): number => seen / (runs.length + 20);
  while (left.length > 0) {
    const next = left.reduce((best, body) => (share(body) > share(best) ? body : best));
    order.push(...left.splice(left.indexOf(next), 1));
    see(next, 1);
    while (inSight > SIGHT && first < order.length - 1) {
      see(order[first++], -1);
    }
  }
  return order.map(({ place }) => place);
}
