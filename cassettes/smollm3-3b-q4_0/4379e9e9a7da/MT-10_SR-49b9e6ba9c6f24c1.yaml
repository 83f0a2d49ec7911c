interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Give the one answer that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: For
      three decades Ansel has not spent one night outside his own bedroom, and it
      has always been the same room. Still, eleven towns, some very far from each
      other, have been his home. How come?\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nAnsel
        has not spent one night outside his bedroom for three decades because he has
        never left his room, which is a separate building from the town''s main structure,
        allowing him to live in different towns without ever leaving his bedroom."}}],"created":1798612911,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":47,"prompt_tokens":129,"total_tokens":176,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-8qliM3fphlYpsFVYcjP5oq0EOebRm2bn","timings":{"cache_n":74,"prompt_n":55,"prompt_ms":4191.519,"prompt_per_token_ms":76.20943636363637,"prompt_per_second":13.121734626516066,"predicted_n":47,"predicted_ms":7833.959,"predicted_per_token_ms":170.30345652173912,"predicted_per_second":5.8718714254184885}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 49b9e6ba9c6f24c1c58a457e7284ae4705a81029998e24e82a49f8319f6f4422
  latency: 12.042
  list_price: null
  repeat: 0
version: 1
