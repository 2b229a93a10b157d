/** Wraps `report` so that progress from 0 to 1 is reported once for each 10%, in percent. */
export function throttleToTenths(report: (percent: number) => void): (fraction: number) => void {
  let last = -1;
  return (fraction) => {
    const percent = 10 * Math.floor(10 * fraction);
    if (percent > last) report((last = percent));
  };
}
