import { listBaseForms, listVerbForms } from '../../scripts/data/dutch-forms.js';

test.each([
  ['huizen', 'huis'],
  ['katten', 'kat'],
  ['bomen', 'boom'],
  ['tafels', 'tafel'],
  ['lieve', 'lief'],
  ['waarheden', 'waarheid'],
])('%s has the base form %s', (word, expectedBase) => {
  expect(listBaseForms(word)).toContain(expectedBase);
});

test.each([
  ['werken', 'werkt werkte werkten gewerkt'],
  ['leven', 'leeft leefde leefden geleefd'],
  ['wandelen', 'wandelt wandelde wandelden gewandeld'],
  ['praten', 'praatte praatten gepraat'],
  ['betalen', 'betaalt betaalde betaalden betaald'],
])('%s has the forms %s', (infinitive, expectedForms) => {
  expect(listVerbForms(infinitive)).toEqual(expect.arrayContaining(expectedForms.split(' ')));
});
