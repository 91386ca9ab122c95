const SITE = {{ site|safe }};
importScripts("{% static 'js/offline/worker.js' %}");
