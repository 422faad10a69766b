import "uplot/dist/uPlot.min.css";
import { useEffect, useRef } from "preact/hooks";
import uPlot from "uplot";

export interface Plot {
  options: Omit<uPlot.Options, "width">;
  data: uPlot.AlignedData;
}

/** Draws a chart as wide as the element that is given the returned ref, and again whenever a key changes. */
export function usePlot(describe: (element: HTMLElement) => Plot, keys: unknown[]) {
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = root.current;
    if (!element) return;
    const { options, data } = describe(element);
    const chart = new uPlot({ ...options, width: element.clientWidth }, data, element);
    const resizing = new ResizeObserver(() => chart.setSize({ width: element.clientWidth, height: options.height }));
    resizing.observe(element);
    return () => {
      resizing.disconnect();
      chart.destroy();
    };
  }, keys);
  return root;
}
