/** The seconds of processor time that `work` takes. Unlike the clock's, they do not grow when the machine is busy. */
export async function processorSeconds(work: () => Promise<void>): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}
