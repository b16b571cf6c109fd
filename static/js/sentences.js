// One of the scripts' sentences, in the page's language. They are in partials/sentences.html.
export const sentence = (name, values = {}) =>
  document.getElementById("sentences").dataset[name].replace(/\{(\w+)\}/g, (_, place) => values[place]);
