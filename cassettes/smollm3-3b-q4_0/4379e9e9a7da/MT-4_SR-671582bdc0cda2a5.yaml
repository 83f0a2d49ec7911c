interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Give the one answer that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Nine
      hugely popular films have had Dario in the main part, and his lines are known
      to millions. No viewer has seen what he looks like, although he uses neither
      masks nor make-up. How come?\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nResponse:
        Dario is a character in a film series where the actor''s face is not shown,
        but his voice and actions are, allowing millions to recognize him without
        seeing his appearance."}}],"created":1798612688,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":38,"prompt_tokens":127,"total_tokens":165,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-luoYGEkDisS3vvu9b9xagasTDyu4wlB6","timings":{"cache_n":74,"prompt_n":53,"prompt_ms":8227.728,"prompt_per_token_ms":155.2401509433962,"prompt_per_second":6.441632489552402,"predicted_n":38,"predicted_ms":11010.955,"predicted_per_token_ms":297.59337837837836,"predicted_per_second":3.3602898204560825}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 671582bdc0cda2a54987db8a7ad04beb360c64f8ae0dd285cb64046e7c5d2c15
  latency: 19.269
  list_price: null
  repeat: 0
version: 1
