import { Gauge, Histogram, Registry } from '@prometheus-io/client';

export class Metrics {
  readonly registry = new Registry();
  readonly #durations = new Histogram({
    name: 'wordgrid_http_request_duration_seconds',
    help: 'Time to answer a request, by route and status',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10],
    registers: [this.registry],
  });

  observeRequest(labels: { method: string; route: string; status: number }, seconds: number): void {
    this.#durations.observe(labels, seconds);
  }

  addGauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({ name, help, registers: [this.registry], collect: () => gauge.set(read()) });
  }
}
