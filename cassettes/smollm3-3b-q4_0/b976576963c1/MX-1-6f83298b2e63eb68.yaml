interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Shivering
      at her desk, Wanda closes six windows without leaving her chair. Every pane
      in the room is still as wide open as it was. Why?\nChoices: 0 = The windows
      were on her computer screen.; 1 = The wind blew all six panes open again.; 2
      = She pushed the panes shut with a long pole.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 0\n\nExplanation: The puzzle states that Wanda closes six windows
        without leaving her chair, and every pane in the room is still as wide open
        as it was. This implies that the windows were not actually closed, but rather
        the description of them being closed was misleading. The most plausible explanation
        is that the windows were on her computer screen, which is a common feature
        in modern offices. Therefore, closing the windows on the computer screen would
        not affect the physical state of the room''s windows."}}],"created":1798276794,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":103,"prompt_tokens":523,"total_tokens":626,"prompt_tokens_details":{"cached_tokens":433}},"id":"chatcmpl-dW691gVx0zifdybuYl8onmMYa6K7xqaS","timings":{"cache_n":433,"prompt_n":90,"prompt_ms":4193.371,"prompt_per_token_ms":46.59301111111111,"prompt_per_second":21.462446323017925,"predicted_n":103,"predicted_ms":53487.813,"predicted_per_token_ms":524.3903235294118,"predicted_per_second":1.9069764546178023}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 6f83298b2e63eb68366885adf1aa6c2c8c3695c65b7618c74a04935ee3358562
  repeat: 0
version: 1
