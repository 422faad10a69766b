import { expect, test } from "vitest";
import { addDays } from "../../table/deals/attempts";
import { firstOfMonth, weeksOf } from "./days";

test("every day of five years stands once in its month’s calendar, under its weekday", () => {
  for (let day = "2027-01-01"; day < "2032"; day = addDays(day, 1)) {
    const places = weeksOf(firstOfMonth(day)).flatMap((week) => (week.includes(day) ? week.indexOf(day) + 1 : []));
    expect(places, day).toEqual([new Date(day).getUTCDay() || 7]);
  }
});
