interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Give the one answer that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Before
      a two-week trek, each walker picks one pack to carry the whole way. Lazy Wim
      asks for the heaviest, and nobody ever helps him. By the second week he has
      the easiest load. Why?\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nResponse:
        Lazy Wim''s pack was the heaviest, but it was also the most aerodynamic, allowing
        him to carry it more easily as the trek progressed, making it seem like the
        easiest load by the second week."}}],"created":1798612801,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":46,"prompt_tokens":129,"total_tokens":175,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-27AKrOdUdmjjM53BS4VzABntUkTjL3kx","timings":{"cache_n":74,"prompt_n":55,"prompt_ms":4545.938,"prompt_per_token_ms":82.65341818181818,"prompt_per_second":12.098713180866083,"predicted_n":46,"predicted_ms":7391.9,"predicted_per_token_ms":164.26444444444445,"predicted_per_second":6.087744693515876}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: f18b8b36d5a3ae6b7b7ac9b3781feb78e920c5a22cdcfde0ea9cc28bcc0d9eb7
  latency: 11.953
  list_price: null
  repeat: 0
version: 1
